"""lit's settings. ctest passes the two parameters."""

import os

import lit.formats

settings, parameters = globals()["config"], globals()["lit_config"].params
build = parameters["build"]
root = os.path.dirname(os.path.dirname(os.path.dirname(__file__)))

settings.name = "irfuzz"
settings.test_format = lit.formats.ShTest(execute_external=True)
settings.suffixes = [".mlir", ".test"]
settings.excludes = ["Inputs"]
settings.test_source_root = os.path.dirname(__file__)
settings.test_exec_root = os.path.join(build, "tests", "lit")
settings.substitutions = [
    ("%root", root),
    ("%build", build),
    ("%bugs", os.path.join(root, "bench", "known-bugs")),
]
settings.environment["PATH"] = os.pathsep.join(
    [
        os.path.join(build, "tests", "bin"),
        os.environ["PATH"],
        parameters["llvm_tools"],
    ]
)

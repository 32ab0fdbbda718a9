# OSS-Fuzz needs these three from whoever submits the project.
homepage: ""
main_repo: ""
primary_contact: ""
language: c
base_os_version: ubuntu-24-04
# The other engines do not call a target's custom mutator, or were not tried.
fuzzing_engines:
  - libfuzzer
sanitizers:
  - address
  - undefined

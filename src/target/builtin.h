// The built-in passes as a target. They run in irfuzz-passes, under the sanitizers.
#pragma once

#include "target/target.h"

Target *builtin_open(const TargetOptions *options, Error *error);

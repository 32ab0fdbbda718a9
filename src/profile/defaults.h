// What is assumed when the user has chosen a profile and said no more.
#pragma once

#include "profile/profile.h"

// A pass that places frees under its usual profile does so under a user's too.
bool profile_leaves_frees_to(Arena *arena, const Profile *profile, StringList pass_names);
// The profile's ops that both MLIR 19 and MLIR 22 read, for when there is no tool to ask.
OpSet profile_portable_ops(const Profile *profile);

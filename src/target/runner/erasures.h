// Erased IR is poisoned rather than freed, so AddressSanitizer cannot say who erased it. This keeps
// the stack of each recent erasure, and adds the one concerned to a report.
#pragma once

// Forgets earlier erasures. Stacks are followed up to `outermost_frame`.
void erasures_begin(const void *outermost_frame);

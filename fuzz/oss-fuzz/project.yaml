# Put your repository and your contact in place of example.org.
homepage: https://example.org/irfuzz
main_repo: https://example.org/irfuzz.git
primary_contact: maintainer@example.org
language: c
# The other engines do not call a target's custom mutator, or were not tried.
fuzzing_engines:
  - libfuzzer
sanitizers:
  - address
  - undefined

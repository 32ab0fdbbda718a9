#!/bin/bash
exec "$SRC/irfuzz/fuzz/oss-fuzz/build.sh"

FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends libxxhash-dev
COPY . $SRC/irfuzz
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/irfuzz

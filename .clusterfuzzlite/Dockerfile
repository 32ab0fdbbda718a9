FROM gcr.io/oss-fuzz-base/base-builder:v1
RUN apt-get update && apt-get install -y --no-install-recommends libxxhash-dev
COPY . $SRC/irfuzz
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/irfuzz

FROM gcr.io/oss-fuzz-base/base-builder
RUN apt-get update && apt-get install -y --no-install-recommends libxxhash-dev
# The same address as main_repo in project.yaml.
RUN git clone --depth 1 https://example.org/irfuzz.git $SRC/irfuzz
RUN cp $SRC/irfuzz/fuzz/oss-fuzz/build.sh $SRC/
WORKDIR $SRC/irfuzz

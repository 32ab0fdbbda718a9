FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends libxxhash-dev
# Fill in the same address as for main_repo in project.yaml.
ARG MAIN_REPO=""
RUN git clone --depth 1 "${MAIN_REPO:?fill it in}" $SRC/irfuzz
RUN cp $SRC/irfuzz/fuzz/oss-fuzz/build.sh $SRC/
WORKDIR $SRC/irfuzz

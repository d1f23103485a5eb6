# docker build -t skyspot:cpu .
# docker build -t skyspot:cuda --target cuda .

FROM python:3.11-slim-bookworm AS base

FROM base AS build
ENV PIP_NO_CACHE_DIR=1 PATH=/opt/venv/bin:$PATH TORCH=torch==2.13.0
RUN python -m venv /opt/venv
WORKDIR /src
COPY pyproject.toml ./
# The dependencies go in before the source, so that editing it does not fetch them again.
RUN python -c "import tomllib; print(*tomllib.load(open('pyproject.toml', 'rb'))['project']['dependencies'], sep='\n')" > requirements.txt

FROM build AS wheel
COPY README.md LICENSE ./
COPY model model
COPY service service
RUN pip wheel --no-deps --wheel-dir /wheel .

FROM build AS cpu-dependencies
RUN pip install --no-deps --index-url https://download.pytorch.org/whl/cpu $TORCH \
    && pip install $TORCH -r requirements.txt

# PyPI's torch brings CUDA 13.0, which needs the host's driver to be 580 or later. ONNX Runtime, for
# imported models, must be built for the same CUDA. docs/gpu.md has the arguments for older drivers.
FROM build AS cuda-dependencies
ARG TORCH_INDEX=https://pypi.org/simple
ARG ONNX_RUNTIME="onnxruntime-gpu>=1.27"
RUN pip install --index-url $TORCH_INDEX $TORCH && pip install $TORCH "$ONNX_RUNTIME" -r requirements.txt

FROM base AS runtime
# Redis is for `skyspot serve`, which runs the whole service in one container.
RUN apt-get update \
    && apt-get install -y --no-install-recommends redis-server \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --home-dir /tmp skyspot \
    && install -d -o skyspot -g skyspot -m 700 /data
COPY deploy/healthcheck.py /opt/healthcheck.py
ENV PATH=/opt/venv/bin:$PATH
ENV SKYSPOT_HOST=0.0.0.0 SKYSPOT_DATA_DIR=/data SKYSPOT_LOG_FORMAT=json
VOLUME /data
EXPOSE 8000 50051
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "/opt/healthcheck.py"]
ENTRYPOINT ["skyspot"]
CMD ["serve"]

FROM runtime AS cuda
ENV NVIDIA_DRIVER_CAPABILITIES=compute,utility
# GKE mounts the driver here, and does not tell the linker.
ENV LD_LIBRARY_PATH=/usr/local/nvidia/lib64
COPY --from=cuda-dependencies /opt/venv /opt/venv
RUN --mount=from=wheel,source=/wheel,target=/wheel pip install --no-cache-dir --no-deps /wheel/*.whl
USER 10001

FROM runtime AS cpu
COPY --from=cpu-dependencies /opt/venv /opt/venv
RUN --mount=from=wheel,source=/wheel,target=/wheel pip install --no-cache-dir --no-deps /wheel/*.whl
USER 10001

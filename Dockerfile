FROM python:3.13.15-slim-trixie AS build
WORKDIR /src
RUN python -m venv /opt/durak
# The pins come first, so that a change to the code does not install them again.
COPY requirements.txt ./
RUN /opt/durak/bin/pip install --no-cache-dir --requirement requirements.txt
COPY pyproject.toml README.md LICENSE ./
COPY bot bot
COPY cogs cogs
COPY db db
RUN /opt/durak/bin/pip install --no-cache-dir --no-deps . && /opt/durak/bin/pip check

FROM python:3.13.15-slim-trixie
RUN useradd --uid 10001 --user-group --no-create-home --home-dir /data durak \
    && install --directory --owner durak --group durak --mode 700 /data
COPY --from=build /opt/durak /opt/durak
ENV PATH=/opt/durak/bin:$PATH \
    DURAK_DATABASE=/data/durak.sqlite3 \
    DURAK_WEB_HOST=0.0.0.0
USER 10001:10001
# A guided first run saves .env here, so the token outlives the container.
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["durak", "health"]
# With no shell in between, the bot itself gets SIGTERM.
ENTRYPOINT ["durak"]

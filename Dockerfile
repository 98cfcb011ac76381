FROM python:3.11-slim AS build
WORKDIR /src
COPY requirements requirements
RUN python -m venv /opt/longtable
RUN /opt/longtable/bin/pip install --no-cache-dir --no-deps -r requirements/fonts.txt
RUN /opt/longtable/bin/pip install --no-cache-dir -r requirements/bot.txt
COPY . .
RUN /opt/longtable/bin/pip install --no-cache-dir --no-deps .

FROM python:3.11-slim
RUN useradd --system --uid 10001 longtable && install -d -o longtable /data
COPY --from=build /opt/longtable /opt/longtable
ENV PATH=/opt/longtable/bin:$PATH LONGTABLE_DB=/data/longtable.db
USER longtable
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=1m --timeout=20s --start-period=3m CMD ["longtable", "health"]
ENTRYPOINT ["longtable"]
CMD ["run"]

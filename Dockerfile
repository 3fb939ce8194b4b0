FROM node:24-bookworm-slim AS build
WORKDIR /src
COPY . .
RUN npm pack
RUN npm install --global --prefix /out --ignore-scripts --no-audit ./catraca-*.tgz

FROM node:24-bookworm-slim
COPY --from=build /out /usr/local
# A new volume takes its owner from the folder that it covers.
RUN install -d -o 1000 -g 1000 -m 700 /var/lib/catraca
RUN install -d -o 1000 -g 1000 /srv/fiscal
# A number, so that Kubernetes can tell that it is not root.
USER 1000:1000
ENV NODE_ENV=production CATRACA_HOST=0.0.0.0 PORT=3000 CATRACA_DATA_DIR=/var/lib/catraca
VOLUME /var/lib/catraca
EXPOSE 3000
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/health/ready`).then((reply) => process.exit(reply.ok ? 0 : 1))"]
ENTRYPOINT ["catraca"]
CMD ["start"]

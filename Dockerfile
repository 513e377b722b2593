# The app's server. dist/ is committed and holds every library, so nothing is built here.
FROM node:24-alpine

RUN apk add --no-cache helm kustomize

COPY LICENSE /opt/rolecall/
COPY dist /opt/rolecall/dist

ENV NODE_ENV=production HOST=0.0.0.0 PORT=3000 ROLECALL_NO_DOWNLOAD=1

# The image's `node` user, by number so that Kubernetes can verify `runAsNonRoot`.
USER 1000:1000
EXPOSE 3000
HEALTHCHECK CMD wget -q -O /dev/null "http://127.0.0.1:$PORT/ping" || exit 1

ENTRYPOINT ["node", "/opt/rolecall/dist/cli.js"]
CMD ["serve"]

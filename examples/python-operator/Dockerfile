FROM python:3.12-slim
WORKDIR /app
COPY pyproject.toml handlers.py ./
RUN pip install .
CMD ["kopf", "run", "--all-namespaces", "handlers.py"]

# The servers that toolsure can share between machines, for trying them on your own: docker compose up -d
# They listen on loopback only. Start only those that you need, as in: docker compose up -d postgres
name: toolsure

services:
  postgres:
    image: postgres:17
    environment:
      POSTGRES_PASSWORD: toolsure
    ports: ["127.0.0.1:5432:5432"]
    volumes: ["postgres:/var/lib/postgresql/data"]
    healthcheck:
      test: ["CMD", "pg_isready", "-U", "postgres"]
      interval: 2s

  redis:
    image: redis:8
    # Quotas and labels must outlast a restart, and must never be evicted.
    command: ["redis-server", "--appendonly", "yes", "--maxmemory-policy", "noeviction"]
    ports: ["127.0.0.1:6379:6379"]
    volumes: ["redis:/data"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 2s

  # Temporal's development server, with its page at http://localhost:8233. It is not for production.
  temporal:
    image: temporalio/temporal:1.7.0
    user: root
    command: ["server", "start-dev", "--ip", "0.0.0.0", "--db-filename", "/data/temporal.db"]
    ports: ["127.0.0.1:7233:7233", "127.0.0.1:8233:8233"]
    volumes: ["temporal:/data"]

volumes:
  postgres:
  redis:
  temporal:

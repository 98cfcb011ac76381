# Put DISCORD_TOKEN in .env beside this file, and then: docker compose up -d --build
services:
  longtable:
    build: .
    env_file: .env
    environment:
      LONGTABLE_DB: /data/longtable.db
    volumes:
      - data:/data
    # Docker doubles its wait up to a minute. The bot waits longer when Discord's daily logins run low.
    restart: unless-stopped
    stop_grace_period: 10s
    cpus: 1
    mem_limit: 640m
    read_only: true
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    logging:
      driver: local

volumes:
  data:

- insert:
    - id: auto-effort
      name: dsh-auto-effort

# Deployments for a Prefect worker that has lcgen installed. See docs/overnight.md in lcgen's manual.
name: lcgen

# Each worker works on the library that its own LCGEN_ROOT names.
pull:
  - prefect.deployments.steps.set_working_directory:
      directory: "{{ $LCGEN_ROOT }}"

deployments:
  - name: nightly
    description: Takes on what is missing, unjudged, failed or disputed, from 22:00 until 07:00.
    entrypoint: flows.generate.generate_on_worker
    schedules:
      # Put your own zone here, such as Europe/Berlin. `stop_at` is by the worker's clock.
      - cron: "0 22 * * *"
        timezone: UTC
    # Any option of `lcgen generate`, with _ for -. A URL to notify is a secret: put it in the worker's LCGEN_NOTIFY.
    parameters:
      options:
        improve: true
        stop_at: "07:00"
        outage_wait: 1800
    concurrency_limit:
      limit: 1
      collision_strategy: CANCEL_NEW
    work_pool: &pool
      name: lcgen
      # A worker's process imports Prefect before flows/__init__.py can set these.
      job_variables:
        env:
          DO_NOT_TRACK: "1"
          PREFECT_CLIENT_MAX_RETRIES: "7"
          PREFECT_INTERNAL_LOGGING_LEVEL: CRITICAL

  - name: verify
    description: Judges the library. To share that, start one run for each shard, and then merge the workers' libraries.
    entrypoint: flows.verify.verify_on_worker
    work_pool: *pool

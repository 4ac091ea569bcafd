import asyncio

from ligretto_site.core import jobs


def test_a_job_that_wakes_from_its_nap_has_not_stopped(monkeypatch):
    steps = []

    async def step():
        steps.append("done")
        return 0

    async def look_at_every_turn_of_the_loop():
        jobs.start()
        while len(steps) < 3:
            assert not jobs.have_stopped()
            await asyncio.sleep(0)
        jobs.stop()
        assert jobs.have_stopped()

    monkeypatch.setattr(jobs, "_jobs", [jobs.Job(step)])
    monkeypatch.setattr(jobs, "_hourly", [])
    asyncio.run(look_at_every_turn_of_the_loop())

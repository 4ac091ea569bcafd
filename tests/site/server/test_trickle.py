import asyncio

from ligretto_site.server.trickle import Trickle


def test_the_first_goes_at_once_and_other_work_gets_in_between_the_rest():
    async def run():
        done, trickle, loop = [], Trickle(), asyncio.get_running_loop()
        for number in range(3):
            trickle.add(lambda n=number: (done.append(n), loop.call_soon(done.append, "move")))
        assert done == [0]
        while len(done) < 6:
            await asyncio.sleep(0.001)
        return done

    assert asyncio.run(run()) == [0, "move", 1, "move", 2, "move"]

"""A bad network on 127.0.0.1: it passes a port's traffic on late, and cuts or garbles some."""

import asyncio
import threading
import time
from collections import Counter
from contextlib import suppress
from random import Random

LOOPBACK = "127.0.0.1"


class Proxy:
    """`delay` is each way, in seconds. `cut` and `garble` are chances for each piece of data."""

    def __init__(self, target, delay=0.0, cut=0.0, garble=0.0, seed=0):
        self.target, self.delay, self.cut, self.garble = target, delay, cut, garble
        self.faults = Counter()
        self.seen = bytearray()
        """All that has passed, both ways."""
        self._rng = Random(seed)
        self._ready = threading.Event()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run()), daemon=True)

    def __enter__(self):
        self._thread.start()
        self._ready.wait()
        return self

    def __exit__(self, *_):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _run(self):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._serve, LOOPBACK, 0)
        self.port = server.sockets[0].getsockname()[1]
        self._ready.set()
        await self._stop.wait()
        server.close()

    async def _serve(self, near_reader, near_writer):
        writers, tasks = [near_writer], []
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self.target)
            writers.append(far_writer)
            for reader, writer in ((near_reader, far_writer), (far_reader, near_writer)):
                tasks.append(asyncio.create_task(self._pass_on(reader, writer)))
            await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        for task in tasks:
            task.cancel()
        for writer in writers:
            writer.transport.abort()

    async def _pass_on(self, reader, writer):
        late = asyncio.Queue()
        reading = asyncio.create_task(self._read(reader, late))
        try:
            while True:
                due, data = await late.get()
                await asyncio.sleep(due - time.monotonic())
                if not data:
                    return
                self.seen += data
                place, luck = self._rng.randrange(len(data)), self._rng.random()
                if luck < self.cut:
                    self.faults["cuts"] += 1
                    writer.write(data[:place])
                    return
                if luck < self.cut + self.garble:
                    self.faults["garbles"] += 1
                    data[place] ^= self._rng.randrange(1, 256)
                writer.write(data)
        finally:
            reading.cancel()

    async def _read(self, reader, late):
        with suppress(OSError):
            while data := await reader.read(65536):
                late.put_nowait((time.monotonic() + self.delay, bytearray(data)))
        late.put_nowait((time.monotonic() + self.delay, None))

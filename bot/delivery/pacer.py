"""Pacing the bot's own calls to Discord, and timing them out.

No call may be cancelled from outside. discord.py sleeps through a global rate limit inside the call that met
it, and lets other calls go again only if that sleep ends. So the time-outs are aiohttp's.
"""

import asyncio
import time
from typing import Any

import aiohttp
import discord
from discord.http import HTTPClient, Route

A_SECOND = 45  # requests; Discord allows 50, and does not count the answers to interactions
TO_ANSWER = 30.0  # seconds that Discord has to answer; discord.py would wait five minutes
LONGEST_RATE_LIMIT = 30.0  # a longer one is raised as `RateLimited`
EDITED_TOO_OFTEN = 30046


class Pacer:
    """Spaces out requests, so that the bot stays under Discord's global rate limit."""

    def __init__(self) -> None:
        self._lock = asyncio.Lock()
        self._next_at = 0.0
        self._blocked_until = 0.0

    def govern(self, http: HTTPClient) -> None:
        """Make every request of this client go through the pacer, with a time-out."""
        request = http.request

        async def governed(route: Route, **arguments: Any) -> Any:
            # discord.py holds the other calls back only for a rate limit that it sleeps through.
            if (wait := self._blocked_until - time.monotonic()) > 0:
                await asyncio.sleep(wait)
            timeout = aiohttp.ClientTimeout(total=4 * TO_ANSWER, sock_connect=TO_ANSWER, sock_read=TO_ANSWER)
            return await request(route, timeout=timeout, middlewares=[self._call], **arguments)

        http.request = governed  # type: ignore[method-assign]

    async def _call(
        self, request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
    ) -> aiohttp.ClientResponse:
        """Send one request when its turn comes. As aiohttp middleware, it sees discord.py's retries too."""
        async with self._lock:
            await asyncio.sleep(self._next_at - time.monotonic())
            self._next_at = time.monotonic() + 1 / A_SECOND
        response = await send(request)
        if response.status == 429 and response.content_type == "application/json":
            answer = await response.json()
            if answer.get("global"):
                self._blocked_until = time.monotonic() + answer["retry_after"]
            if answer.get("code") == EDITED_TOO_OFTEN:  # a new message is quicker than waiting it out
                raise discord.HTTPException(response, answer)
        return response

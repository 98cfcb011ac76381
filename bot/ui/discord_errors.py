"""What a call to Discord can raise, and the error codes that we act on."""

import aiohttp
import discord

NETWORK = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)

UNKNOWN_CHANNEL, NO_ACCESS, DMS_TOO_FAST = 10003, 50001, 40003
DMS_REFUSED = (50007, 50278)

DELETED, ARCHIVED = 10008, 50083

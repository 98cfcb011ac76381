import asyncio

import pytest

from tests.process.club import Club
from tests.process.loopback import TOKEN


@pytest.fixture
async def club(tmp_path, request):
    limit = None if request.config.getoption("--kills") > 10 else 180
    async with asyncio.timeout(limit), Club.open(tmp_path) as club:
        club.faults_expected = False
        yield club
    assert TOKEN not in club.log
    assert "simcord_interaction_" not in club.log, "an interaction's token"
    assert club.faults_expected or " ERROR " not in club.log, club.log[-3000:]

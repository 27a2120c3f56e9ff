"""The most that we read. Kesavananda Bharati has 721 pages and 2.6 million characters."""

MAX_BYTES = 200 * 2**20
MAX_UNPACKED_BYTES = 200 * 2**20
MAX_PAGES = 10_000
MAX_SCANNED_PAGES = 1_000
MAX_CHARACTERS = 40_000_000

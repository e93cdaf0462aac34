"""`python -m explorer` is the `regression-explorer` command."""

import sys

from explorer.cli import main

sys.exit(main())

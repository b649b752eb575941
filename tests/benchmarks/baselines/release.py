"""Run the release that is unpacked in the folder given first."""

import sys

sys.path.insert(0, sys.argv.pop(1))

from pokercli.cli.main import main

sys.exit(main())

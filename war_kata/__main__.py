"""`python -m war_kata` is the `war-kata` command."""

from war_kata.cli import main

raise SystemExit(main())

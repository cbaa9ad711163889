"""For people who write packs: starting, showing and checking one."""

"""Objectives and winning, markers and Expertise."""

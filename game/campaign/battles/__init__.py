"""A campaign's battles: the job, its table, the forces, and the aftermath."""

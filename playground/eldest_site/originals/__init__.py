"""Sets the witnesses' own words beside our statements, where the builder has brought the texts."""

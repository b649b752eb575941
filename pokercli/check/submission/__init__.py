"""Which files a submission has: folders and zips, and what is ignored."""

"""What all parts use: errors, progress, the home folder, files and downloads."""

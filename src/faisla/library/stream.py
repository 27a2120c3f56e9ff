from faisla.library.batch import label_files as label_files

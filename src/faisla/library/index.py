from faisla.library.search.index import index_files as index_files

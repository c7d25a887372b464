# The programs look for their data in ../share/perigist. In a build folder those are links into the source
# tree, so an edited dictionary counts without a rebuild.
set(data_folder "${PROJECT_BINARY_DIR}/share/perigist")
file(MAKE_DIRECTORY "${data_folder}")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/dictionaries" "${data_folder}/dictionaries" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources/sample" "${data_folder}/sample" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/resources/perigist.svg" "${data_folder}/perigist.svg" SYMBOLIC)
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/docs" "${data_folder}/docs" SYMBOLIC)
file(MAKE_DIRECTORY "${data_folder}/translations")

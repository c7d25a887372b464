# The programs find each other and their data from their own path, so these folders are fixed.
install(TARGETS perigist perigist-desktop DESTINATION bin)
install(TARGETS perigist-reader perigist-report DESTINATION libexec)
install(DIRECTORY ../dictionaries ../docs ../resources/sample "${data_folder}/translations" DESTINATION share/perigist)
install(FILES ../resources/perigist.svg DESTINATION share/perigist)

# Debian 12's C++ library is older than the compiler's, so the programs bring theirs.
foreach(library IN ITEMS libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${library} OUTPUT_VARIABLE path OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(REAL_PATH "${path}" path)
    install(FILES "${path}" DESTINATION lib/perigist RENAME ${library})
    install(CODE "execute_process(COMMAND \"${CMAKE_STRIP}\" \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}/lib/perigist/${library}\")")
endforeach()
set_target_properties(perigist perigist-desktop perigist-reader perigist-report PROPERTIES INSTALL_RPATH "$ORIGIN/../lib/perigist")

set(id org.perigist.Perigist)
install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ../resources/perigist.svg DESTINATION share/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES completion.bash DESTINATION share/bash-completion/completions RENAME perigist)
install(FILES copyright DESTINATION share/doc/perigist)

function(perigist_install_compressed source name destination)
    set(compressed "${CMAKE_CURRENT_BINARY_DIR}/${name}.gz")
    add_custom_command(OUTPUT "${compressed}" COMMAND gzip --best --no-name --stdout "${source}" > "${compressed}"
                       DEPENDS "${source}" WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    add_custom_target(perigist_compressed_${name} ALL DEPENDS "${compressed}")
    install(FILES "${compressed}" DESTINATION ${destination})
endfunction()
perigist_install_compressed(perigist.1 perigist.1 share/man/man1)
perigist_install_compressed(perigist.1 perigist-desktop.1 share/man/man1)
perigist_install_compressed(../CHANGELOG.md changelog share/doc/perigist)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME perigist)
set(CPACK_PACKAGE_CONTACT "The Perigist developers <maintainers@perigist.invalid>" CACHE STRING "Who answers for the package")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "document analyzer and summarizer")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Perigist shows what folders of documents and mail were about in any period:
classes and intents as bar graphs, keywords, and a digest whose every sentence
opens its source. It has a window and a command line, and works offline.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION text)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time: the tagger's tables, Poppler's encodings, Qt's offscreen and X11 platforms, and a font.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libsqlite3-0 (>= 3.40), liblingua-en-tagger-perl, poppler-data, qt6-qpa-plugins, fonts-noto-core | fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "tesseract-ocr, fonts-wqy-microhei")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)

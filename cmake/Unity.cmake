# Compiles a target's files several at a time, a folder's together. Most of the time of the compiler and of clang-tidy
# goes into the headers of Qt and the standard library, which are then read once for all of them. So the private names
# of one folder must differ.
function(perigist_compile_by_folder target)
    set(files_at_once 9)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "\\.cpp$")
    foreach(source IN LISTS sources)
        get_filename_component(folder "${source}" DIRECTORY)
        get_filename_component(folder "${folder}" NAME)
        list(LENGTH earlier_in_${folder} count)
        list(APPEND earlier_in_${folder} "${source}")
        math(EXPR group "${count} / ${files_at_once}")
        set_source_files_properties("${source}" PROPERTIES UNITY_GROUP "${folder}${group}")
    endforeach()
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${PERIGIST_UNITY} UNITY_BUILD_MODE GROUP)
endfunction()

# One library for each folder. A folder may include only the folders that it links.
function(perigist_engine_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "" "" "USES;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${name}/*.cpp" "${name}/*.h")
    add_library(perigist_${name} STATIC ${sources})
    perigist_compile_by_folder(perigist_${name})
    target_include_directories(perigist_${name} PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
    target_link_libraries(perigist_${name} PUBLIC ${part_USES} PRIVATE ${part_PRIVATE})
endfunction()

perigist_engine_part(core PRIVATE PkgConfig::xxhash)
perigist_engine_part(platform)
perigist_engine_part(learn PRIVATE Boost::headers perigist_core perigist_platform ${SVM_LIBRARY})
perigist_engine_part(text
    USES perigist_core absl::flat_hash_map absl::flat_hash_set
    PRIVATE ICU::uc ICU::data PkgConfig::uchardet simdjson::simdjson ${CLD2_LIBRARY} ${STEMMER_LIBRARY})
perigist_engine_part(dates USES perigist_text)
perigist_engine_part(dictionary USES perigist_text PRIVATE Boost::regex ICU::i18n ICU::uc)
perigist_engine_part(formats USES perigist_dates perigist_platform PRIVATE absl::strings simdjson::simdjson ${CSV_LIBRARY})
perigist_engine_part(classify USES perigist_dictionary perigist_learn PRIVATE perigist_platform Boost::headers TBB::tbb)
perigist_engine_part(summarize USES perigist_dictionary PRIVATE TBB::tbb)
perigist_engine_part(intent USES perigist_dictionary perigist_learn PRIVATE absl::strings TBB::tbb)
perigist_engine_part(archive
    USES perigist_classify perigist_formats perigist_intent perigist_summarize
    PRIVATE absl::strings Boost::headers nlohmann_json::nlohmann_json SQLiteCpp SQLite3::SQLite3 PkgConfig::zstd)
perigist_engine_part(workflows USES perigist_archive PRIVATE TBB::tbb)

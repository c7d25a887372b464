#include <mimalloc.h>

namespace {

// Models and word tables are read at random places. With small pages most of that time goes into the page tables.
[[gnu::constructor]] void preferLargePages() {
    mi_option_set_enabled_default(mi_option_large_os_pages, true);
}

} // namespace

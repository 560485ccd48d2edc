add_library(widgets STATIC)
steward_sources(widgets FOLDERS common inbox pull diff team shell PRECOMPILE <QtWidgets>)
set_target_properties(widgets PROPERTIES AUTOMOC ON)
target_link_libraries(widgets PUBLIC models Qt6::Widgets Qt6::WebEngineWidgets Qt6::DBus)

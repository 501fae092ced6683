# CPack runs this on the staged files, to put them as Debian's policy asks.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
set(changelog "${share}/doc/ninefold/changelog")
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${changelog}" "ninefold (${CPACK_PACKAGE_VERSION}) stable; urgency=medium

  * docs/upgrading.md says what is new in this release.

 -- ${CPACK_PACKAGE_CONTACT}  ${now}
")
file(GLOB pages "${share}/man/man1/*.1")
execute_process(COMMAND gzip -9n "${changelog}" ${pages} COMMAND_ERROR_IS_FATAL ANY)

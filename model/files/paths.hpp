#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

// Paths inside a project are UTF-8 with forward slashes on every system; "" is the root.
namespace tilescope::paths {

/// Resolves "." and "..". An absolute `path` replaces `folder`.
std::string joined(std::string_view folder, std::string_view path);
std::string withForwardSlashes(std::string_view path);
bool isAbsolute(std::string_view path);
/// Whether a joined path lies outside the root.
bool leavesRoot(std::string_view path);
bool isInside(std::string_view path, std::string_view folder);

std::string_view folderOf(std::string_view path);
/// The folder above `folder` if that has one of these lower-case names, in any case; else `folder` itself.
std::string_view outOf(std::string_view folder, std::initializer_list<std::string_view> names);
std::string_view nameOf(std::string_view path);
/// The name without its last extension.
std::string_view stemOf(std::string_view path);
/// The name without `suffix`, in any case; if it has another, the name up to its first dot.
std::string_view nameBefore(std::string_view path, std::string_view suffix);
/// Ignores case. `suffix` is lower case.
bool hasSuffix(std::string_view path, std::string_view suffix);
bool isImage(std::string_view path);
/// A user's name as a file name that every system takes, with room left for a number and an extension.
std::string safeName(std::string_view name);
/// Whether hidden files and folders, whose names start with a dot, are looked at.
enum class Hidden { Skipped, Included };
/// Archive litter, dependency folders and the like, which never belong to a project.
bool isClutter(std::string_view name, Hidden hidden = Hidden::Skipped);

} // namespace tilescope::paths

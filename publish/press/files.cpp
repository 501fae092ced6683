#include "publish/press/files.hpp"

#include <algorithm>
#include <cmath>

#include <cairo-pdf.h>
#include <cairo-ps.h>
#include <cairo-svg.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include "publish/press/owned.hpp"
#include "support/encoding.hpp"
#include "support/html.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr double kPixelsPerPoint = 300.0 / 72;

cairo_status_t appendBytes(void* file, const unsigned char* bytes, unsigned count) {
  static_cast<std::string*>(file)->append(bytes, bytes + count);
  return CAIRO_STATUS_SUCCESS;
}

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw Error(fmt::format("cannot draw the page: {}", cairo_status_to_string(status)));
}

cairo_surface_t* surfaceFor(ArtFormat format, Size size, std::string& file) {
  cairo_surface_t* surface = nullptr;
  if (format == ArtFormat::kPdf) {
    surface = cairo_pdf_surface_create_for_stream(appendBytes, &file, size.width, size.height);
    cairo_pdf_surface_restrict_to_version(surface, CAIRO_PDF_VERSION_1_4);
  } else if (format == ArtFormat::kSvg) {
    surface = cairo_svg_surface_create_for_stream(appendBytes, &file, size.width, size.height);
    cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PT);
  } else if (format == ArtFormat::kEps) {
    surface = cairo_ps_surface_create_for_stream(appendBytes, &file, size.width, size.height);
    cairo_ps_surface_set_eps(surface, 1);
  } else {
    const auto pixels = [](Points length) {
      return static_cast<int>(std::lround(length * kPixelsPerPoint));
    };
    surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, pixels(size.width), pixels(size.height));
  }
  return surface;
}

void erase(std::string& file, std::string_view from, char through) {
  const std::size_t start = file.find(from);
  if (start != std::string::npos)
    file.erase(start, file.find(through, start + from.size()) + 1 - start);
}

// Sorts a run of adjacent blocks, each from `opening` through `closing`.
void sortBlocks(std::string& file, std::string_view opening, std::string_view closing) {
  const std::size_t start = std::min(file.find(opening), file.size());
  std::vector<std::string> blocks;
  std::size_t end = start;
  while (file.compare(end, opening.size(), opening) == 0) {
    blocks.push_back(file.substr(end, file.find(closing, end) + closing.size() - end));
    end += blocks.back().size();
  }
  std::ranges::sort(blocks);
  file.replace(start, end - start, fmt::format("{}", fmt::join(blocks, "")));
}

std::string bigEndian(std::uint64_t number) {
  std::string bytes;
  for (const unsigned shift : {24U, 16U, 8U, 0U}) bytes += static_cast<char>(number >> shift);
  return bytes;
}

}  // namespace

std::string cairoFileOf(std::span<const Page> pages, ArtFormat format,
                        const std::function<void(const Page&, cairo_t*)>& draw) {
  std::string file;
  const auto surface = owned(surfaceFor(format, pages.front().size, file), cairo_surface_destroy);
  for (const Page& page : pages) {
    if (format == ArtFormat::kPdf)
      cairo_pdf_surface_set_size(surface.get(), page.size.width, page.size.height);
    const auto context = owned(cairo_create(surface.get()), cairo_destroy);
    if (format == ArtFormat::kPng) {
      cairo_set_source_rgb(context.get(), 1, 1, 1);
      cairo_paint(context.get());
      cairo_scale(context.get(), kPixelsPerPoint, kPixelsPerPoint);
    }
    draw(page, context.get());
    cairo_show_page(context.get());
    check(cairo_status(context.get()));
  }
  if (format == ArtFormat::kPng)
    check(cairo_surface_write_to_png_stream(surface.get(), appendBytes, &file));
  cairo_surface_finish(surface.get());
  check(cairo_surface_status(surface.get()));
  return file;
}

std::string finishedSvg(std::string file, const Imprint& imprint) {
  erase(file, " id=\"surface", '"');  // it counts the surfaces made so far
  const std::string title = escapedMarkup(withoutControls(asUtf8(imprint.title)));
  return file.insert(file.find('>', file.find("<svg")) + 1, "\n<title>" + title + "</title>");
}

std::string finishedEps(std::string file, Size size) {
  // Cairo's box may hug the ink, which differs from day to day.
  for (const std::string_view box : {"%%BoundingBox:", "%%PageBoundingBox:"}) {
    const std::size_t start = file.find(box) + box.size();
    file.replace(start, file.find('\n', start) - start,
                 fmt::format(" 0 0 {} {}", std::ceil(size.width), std::ceil(size.height)));
  }
  erase(file, "%%CreationDate:", '\n');
  // Cairo lists fonts in an order that depends on their addresses in memory.
  sortBlocks(file, "%%BeginResource: font", "%%EndResource\n");
  return file;
}

// The resolution goes in a chunk of its own, straight after the header.
std::string finishedPng(std::string file) {
  constexpr std::size_t kEndOfHeader = 33;
  const std::string perMetre =
      bigEndian(static_cast<std::uint64_t>(1000 * kMillimetre * kPixelsPerPoint));
  const std::string chunk = "pHYs" + perMetre + perMetre + '\1';
  const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(chunk.data()), chunk.size());
  return file.insert(kEndOfHeader, bigEndian(chunk.size() - 4) + chunk + bigEndian(checksum));
}

}  // namespace ninefold::print

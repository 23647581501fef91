// OpenCV's quickest way between float RGBA and a format, behind a C function.
#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

// As `Recipe` in opencv.rs.
struct Recipe {
    int bits, channels;
    double scale;
    enum { Plain, Swapped, Packed565 } order;
    bool is_signed, is_half;
};

// mixChannels crashes on halves.
static cv::Mat as_integers(cv::Mat& mat) {
    return mat.depth() == CV_16F ? cv::Mat(mat.size(), CV_16UC(mat.channels()), mat.data) : mat;
}

extern "C" const char* version() { return CV_VERSION; }

extern "C" void convert(const Recipe* recipe, bool encode, void* colors, void* pixels, int width, int height) {
    static const bool one_thread = (cv::setNumThreads(1), true);
    static cv::Mat between;
    int depth = recipe->is_half ? CV_16F : recipe->bits == 8 ? CV_8U + recipe->is_signed : CV_16U + recipe->is_signed;
    int first_channels[] = {0, 0, 1, 1};
    bool direct = recipe->order == Recipe::Plain && recipe->channels == 4;

    // Two passes over a band that stays in the cache beat two passes over the image.
    int band = direct ? height : 64;
    cv::Mat all_floats(height, width, CV_32FC4, colors);
    cv::Mat all_codes(height, width, CV_MAKETYPE(depth, recipe->channels), pixels);
    between.create(direct ? 1 : band, width, CV_MAKETYPE(depth, 4));
    for (int y = 0; y < height; y += band) {
        cv::Mat floats = all_floats.rowRange(y, y + band), codes = all_codes.rowRange(y, y + band);
        cv::Mat& rgba = direct ? codes : between;
        if (encode) floats.convertTo(rgba, depth, recipe->scale);
        cv::Mat &from = encode ? rgba : codes, &to = encode ? codes : rgba;
        if (recipe->order == Recipe::Swapped) {
            cv::cvtColor(from, to, cv::COLOR_RGBA2BGRA);
        } else if (recipe->order == Recipe::Packed565) {
            cv::cvtColor(from, to, encode ? cv::COLOR_RGBA2BGR565 : cv::COLOR_BGR5652RGBA);
        } else if (!direct) {
            cv::Mat from_bits = as_integers(from), to_bits = as_integers(to);
            cv::mixChannels(&from_bits, 1, &to_bits, 1, first_channels, recipe->channels);
        }
        if (!encode) rgba.convertTo(floats, CV_32F, 1 / recipe->scale);
    }
}

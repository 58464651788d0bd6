from tests.review.conftest import bench, browser, tabs

__all__ = ["bench", "browser", "tabs"]

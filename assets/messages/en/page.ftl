# What the page's scripts say once the app has loaded. One that begins with a verb follows a file's name.

click-for-sound = Click or press a key to hear the sound
clipboard-withheld = this browser does not hand over the clipboard; press Ctrl+V, or choose the file
copy-this = Copy this:
page-list-too-large = a file may have 64 MiB here; hanoi check judges a list of any length
download-too-large = is larger than { $limit } MiB; make it smaller
download-from-other-site = is on another site; put it on this one
download-apart-from-lesson = is on another site than the lesson; put it beside the lesson
download-failed = cannot be downloaded
download-needs-cors = cannot be downloaded; its server must allow this site by CORS
download-refused = cannot be downloaded: the server answered { $status }
download-is-no-address = is not an address
page-picture-unreadable = is not a picture that this browser can read; save it as PNG or JPEG
page-picture-too-large = has a side of { $side } pixels, and may have { $limit }; scale it down
page-sound-unreadable = is not sound that this browser can read; save it as MP3 or WAV
page-sound-too-long = takes the lesson past the { $limit } minutes of sound that a page can hold; split it
bad-video-size = size must be 480p, 720p, 1080p, 4k, or WIDTHxHEIGHT with each even and from 64 to { $limit }
no-video-encoder = this browser cannot make video here; use a recent one over https, or the desktop program
bad-video-format = format must be mp4 or webm
bad-video-rate = fps must be from 1 to 120
encoder-not-downloaded = the video encoder could not be downloaded; check the connection
page-video-too-long = a page makes up to { $limit } minutes of video; use hanoi render
video-cancelled = The video was cancelled
cannot-encode-size = this browser cannot encode { $format } of that size; try a smaller one
cannot-encode-sound = this browser cannot encode sound; turn the sound off, or use another

// Small aids to reading. Every page reads and links correctly without them.

import "../cite/cite.js";
import "../cite/newer.js";
import "../cite/release-changes.js";
import "../search/dialog.js";
import "./meanings.js";
import "./reading.js";

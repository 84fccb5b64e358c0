// The layer has no sources yet.

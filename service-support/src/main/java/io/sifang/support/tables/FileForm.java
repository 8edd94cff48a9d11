package io.sifang.support.tables;

import java.io.File;
import java.util.List;
import org.eclipse.microprofile.openapi.annotations.media.Schema;

/** The multipart form of a {@link TableUpload}, as the API's description shows it. */
public record FileForm(
    @Schema(description = "Up to 20 files, under any field name. Messages name them.")
        List<File> file) {}
